import pytest

pytest.register_assert_rewrite("conversations_in_english")
