"""What Discord would be sent for a layout."""


def body_of(rendering):
    return rendering.for_sending().payload
