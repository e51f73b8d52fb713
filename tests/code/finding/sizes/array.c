#include <stdlib.h>

int board[4][4];

int is_solvable(void) {
    int *tiles = board[0], sum = 0;
    for (int i = 0; i < 16; i++) {
        if (!tiles[i]) sum += i / 4;
        for (int j = 0; j < i; j++) sum += tiles[i] && tiles[j] > tiles[i];
    }
    return sum % 2;
}

void shuffle(void) {
    int *tiles = board[0];
    for (int i = 0; i < 16; i++) {
        int j = rand() % (i + 1);
        tiles[i] = tiles[j];
        tiles[j] = i;
    }
    if (!is_solvable()) shuffle();
}
