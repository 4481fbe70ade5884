name: demo
size: 100
snakes: {52: 42, 70: 55, 99: 54}
ladders: {6: 45, 20: 59, 25: 95}
