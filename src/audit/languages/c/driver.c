// Evaluates one call for each board that arrives. runner/wire.rs describes what goes to and fro.
// It is compiled apart from the user's file, out of reach of that file's macros.

#define _POSIX_C_SOURCE 200809L

#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#endif

// Code for a fixed size reads past a smaller board. It should find zeros there, and the same ones in every run.
enum { PADDING = 64, CANNOT_CALL = 66 };

int slidecheck_rows, slidecheck_cols, slidecheck_cells;

static FILE *requests, *replies;
static int *board, *goal;
// The length of a row in the last table that was made for this board.
static int table_row;

// What has been handed out for this board.
static struct block {
    struct block *next;
    void *space[];
} *blocks;

static void leave(int code, const char *message) {
    fputs(message, stderr);
    fflush(stderr);
    _exit(code);
}

void slidecheck_refuse(const char *message) {
    leave(CANNOT_CALL, message);
    abort();
}

void slidecheck_fail(const char *message) {
    leave(1, message);
    abort();
}

static void *zeroed(size_t bytes) {
    struct block *block = calloc(1, sizeof *block + bytes + PADDING * sizeof(int));
    if (!block) slidecheck_fail("out of memory");
    block->next = blocks;
    blocks = block;
    return block->space;
}

static void free_blocks(void) {
    while (blocks) {
        struct block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
}

void *slidecheck_space(int bytes_a_cell) { return zeroed((size_t)slidecheck_cells * (size_t)bytes_a_cell); }

int *slidecheck_flat(int is_goal) {
    size_t bytes = (size_t)slidecheck_cells * sizeof(int);
    return memcpy(zeroed(bytes), is_goal ? goal : board, bytes);
}

void *slidecheck_table(const int *tiles, int row_length) {
    int rows = slidecheck_rows, cols = slidecheck_cols;
    if (row_length < cols || (row_length > cols && !slidecheck_passes_a_side)) {
        fprintf(stderr, "the code takes rows of %d tiles, so it cannot be given a %dx%d board", row_length, rows, cols);
        slidecheck_refuse("; name the code's own shapes");
    }
    int *table = zeroed((size_t)rows * (size_t)row_length * sizeof(int));
    for (int cell = 0; cell < slidecheck_cells; cell++) table[cell / cols * row_length + cell % cols] = tiles[cell];
    table_row = row_length;
    return table;
}

int **slidecheck_pointers(int *tiles) {
    int **rows = zeroed((size_t)slidecheck_rows * sizeof *rows);
    for (int row = 0; row < slidecheck_rows; row++) rows[row] = tiles + row * slidecheck_cols;
    return rows;
}

void slidecheck_put(const char *json) { fputs(json, replies); }

void slidecheck_put_number(double number) {
    if (number >= 0 && number <= 9 && number == (int)number) {
        fputc('0' + (int)number, replies);
    } else {
        fprintf(replies, isfinite(number) ? "%.17g" : "\"%f\"", number);
    }
}

void slidecheck_put_text(const char *text) {
    slidecheck_put(text ? "\"" : "null");
    for (const char *at = text; at && *at; at++) {
        int is_plain = *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\';
        fprintf(replies, is_plain ? "%c" : "\\u%04x", (unsigned char)*at);
    }
    slidecheck_put(text ? "\"" : "");
}

// A pointer has no length, so it is taken to hold one board.
static void put_board(const int *table, int *const *rows, int row_length) {
    for (int cell = 0; (table || rows) && cell < slidecheck_cells; cell++) {
        int row = cell / slidecheck_cols, col = cell % slidecheck_cols;
        fprintf(replies, cell ? ",%d" : "[%d", table ? table[row * row_length + col] : rows[row][col]);
    }
    slidecheck_put(table || rows ? "]" : "null");
}

void slidecheck_put_flat(const int *tiles) { put_board(tiles, NULL, slidecheck_cols); }

void slidecheck_put_bytes(const unsigned char *tiles) { slidecheck_put_flat(tiles ? SLIDECHECK_AS(int, tiles) : NULL); }

void slidecheck_put_pointers(int *const *rows) { put_board(NULL, rows, 0); }

void slidecheck_put_table(const void *table) { put_board(table, NULL, table_row); }

// When the requests end, so does the process.
static void read_integers(int *integers, int count) {
    if (fread(integers, sizeof(int), (size_t)count, requests) != (size_t)count) _exit(0);
}

static void answer_request(void) {
    int length;
    read_integers(&length, 1);
    int *request = malloc((size_t)length * sizeof(int));
    if (!request) slidecheck_fail("out of memory");
    read_integers(request, length);
    slidecheck_cells = request[1];
    goal = request + 3 + request[2];
    slidecheck_rows = goal[-2];
    slidecheck_cols = goal[-1];
    for (int index = 0; index < request[0]; index++) {
        board = goal + slidecheck_cells * (index + 1);
        table_row = slidecheck_cols;
        slidecheck_put(index ? "," : "\nslidecheck:answers [");
        slidecheckCall();
        free_blocks();
    }
    slidecheck_put("]\n");
    fflush(replies);
    free(request);
}

// Before the user's global objects are built, the pipes move out of reach of their prints and reads.
__attribute__((constructor(101))) static void take_the_pipes(void) {
#ifdef _WIN32
    // The "b" below does not reach the descriptor, which as text ends at the byte 26.
    _setmode(0, _O_BINARY);
#endif
    requests = fdopen(dup(0), "rb");
    replies = fdopen(dup(1), "wb");
    if (!requests || !replies || !freopen(NOWHERE, "r", stdin) || !freopen(NOWHERE, "w", stdout)) _exit(1);
}

int main(void) {
    slidecheck_put("\nslidecheck:ready null\n");
    fflush(replies);
    for (;;) answer_request();
}
