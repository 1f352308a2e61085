"""What Discord would be sent for a layout."""


def body_of(rendering):
    fields = rendering.for_sending()
    body = {"content": fields["content"]} if "content" in fields else {}
    return body | ({"components": fields["view"].to_components()} if "view" in fields else {})
