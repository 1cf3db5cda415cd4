"""What the tests share: loaded dice, a game at the rules, and a table in Discord."""
