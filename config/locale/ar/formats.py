# Django swaps these two. They must agree with Intl, which writes the scripts' numbers.
DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
