"""The list of games. `table`, `story` and `bots` each have a module of the same name."""

from bloodtable.rules.blooderhood import BLOODERHOOD

GAMES = {game.name: game for game in (BLOODERHOOD,)}
