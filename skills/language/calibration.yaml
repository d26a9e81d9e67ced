# The confidence that the reader needs to act on a request, and to ask “Did you mean…?”
act_from: 0.8
ask_from: 0.4
