"""Boards that logic alone can finish.

A shared seed must give the same board for ever. So this package has its own fixed rules of
deduction and never asks the solver, which is free to improve. Any change to the rules, the
constants or the order in which random numbers are drawn changes the boards; tests pin them.
"""
