/* Depth first. A position is entered again only by a shorter way. */
#include <stdio.h>
#include <string.h>

#define PROBLEM 13460
int n, m, best = PROBLEM == 15653 ? 999 : 11, found;
int met[100][100];
char map[101], path[1000], win[1000];

int roll(int at, int step, int *count) {
    for (*count = 0; map[at + step] != '#' && map[at] != 'O'; ++*count) at += step;
    return at;
}

void search(int red, int blue, int depth) {
    int steps[] = {m, -m, 1, -1};
    if (met[red][blue] && met[red][blue] <= depth) return;
    met[red][blue] = depth;
    for (int d = 0; d < 4 && depth < best; d++) {
        int red_count, blue_count;
        int r = roll(red, steps[d], &red_count), b = roll(blue, steps[d], &blue_count);
        path[depth - 1] = "DURL"[d];
        if (map[b] == 'O') continue;
        if (map[r] == 'O') {
            best = found = depth;
            memcpy(win, path, depth);
            win[depth] = 0;
            return;
        }
        if (r == b) *(red_count > blue_count ? &r : &b) -= steps[d];
        search(r, b, depth + 1);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map + i * m);
    search(strchr(map, 'R') - map, strchr(map, 'B') - map, 1);
    printf("%d\n", PROBLEM == 13459 ? found > 0 : found ? found : -1);
    if (PROBLEM == 15644) puts(win);
    return 0;
}
