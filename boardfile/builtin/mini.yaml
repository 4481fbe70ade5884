name: mini
size: 36
snakes: {14: 12, 18: 4, 34: 24}
ladders: {2: 16, 22: 33, 30: 32}
