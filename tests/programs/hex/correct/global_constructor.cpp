// Union-find that does all its reading and writing in a global constructor, before an empty main.
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

enum { JIMMY = 1, CHEN = -1 };

struct Groups {
    vector<int> parent;

    explicit Groups(int count) : parent(count) {
        iota(parent.begin(), parent.end(), 0);
    }

    int root(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    void join(int a, int b) {
        int top = root(a);
        parent[root(b)] = top;
    }
};

static bool has_won(const vector<int> &board, int n, int player) {
    const int first_side = n * n, last_side = n * n + 1;
    Groups groups(n * n + 2);
    for (int cell = 0; cell < n * n; cell++) {
        if (board[cell] != player)
            continue;
        int r = cell / n, c = cell % n, progress = player == JIMMY ? r : c;
        if (progress == 0)
            groups.join(first_side, cell);
        if (progress == n - 1)
            groups.join(last_side, cell);
        if (c > 0 && board[cell - 1] == player)
            groups.join(cell - 1, cell);
        if (r > 0 && board[cell - n] == player)
            groups.join(cell - n, cell);
        if (r > 0 && c + 1 < n && board[cell - n + 1] == player)
            groups.join(cell - n + 1, cell);
    }
    return groups.root(first_side) == groups.root(last_side);
}

static struct Solution {
    Solution() {
        ios::sync_with_stdio(false);
        int cases = 0;
        cin >> cases;
        while (cases-- > 0) {
            int n;
            cin >> n;
            vector<int> board(n * n);
            for (int &cell : board)
                cin >> cell;
            cout << (has_won(board, n, JIMMY)  ? "Jimmy\n"
                     : has_won(board, n, CHEN) ? "Chen\n"
                                               : "yet\n");
        }
    }
} solution;

int main() {}
