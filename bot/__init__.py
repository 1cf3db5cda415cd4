"""The Discord side: dispatch, delivery, the clock, text and drawing."""
