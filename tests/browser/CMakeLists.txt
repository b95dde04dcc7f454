# The page that a phone plays on, and the door that serves it.
