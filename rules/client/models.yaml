# Context windows, in tokens, and how the client turns tokens into characters.

largeWindow: 1000000
smallWindow: 200000
charactersPerToken: 3
olderCharactersPerToken: 4

# Parts of the model ids that have the small window, unless the id ends in [1m].
older: sonnet-4 haiku-4-5 opus-4-5 opus-4-6
neverLarge: haiku-4-5
