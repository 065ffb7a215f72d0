"""What a player can do beyond one step at one table.

An action is a plain function of `(rows, player, …)`, and runs in one transaction. One that may
touch thousands of tables takes the `store` instead, works in parts, and is safe to run again.
"""
