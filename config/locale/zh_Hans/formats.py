# Django groups nothing. This agrees with Intl, which writes the scripts' numbers.
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
