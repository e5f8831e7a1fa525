import pytest

pytest.register_assert_rewrite("travel_conversations", "coffee_conversations", "shop_conversations")
