# The joints of every sentence.

verbatim = { $value }
against = { $working } against { $target }
user = user { $id }
