# The REST channel: POST {"sender": ..., "message": ...} to /webhooks/rest/webhook.
rest:
