// Usage: checker input output answer
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>
using namespace std;

enum Verdict { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR, FAILURE };

[[noreturn]] void quit(Verdict verdict, const string &reason) {
    fprintf(stderr, "%s\n", reason.c_str());
    exit(verdict);
}

int n;
vector<pair<int, int>> edges;

// True for a valid order and false for -1. Anything else ends the run with one of the verdicts.
bool has_order(const char *path, const string &who, Verdict wrong, Verdict malformed) {
    ifstream file(path);
    if (!file)
        quit(FAILURE, "cannot open the " + who);
    vector<int> order;
    for (string token; file >> token;) {
        char *end;
        long v = strtol(token.c_str(), &end, 10);
        if (end != token.c_str() + token.size())
            quit(malformed, who + ": a token is not an integer");
        if (v != -1 && (v < 1 || v > n))
            quit(wrong, who + ": a vertex is out of range");
        order.push_back((int)v);
    }
    if (order.size() == 1 && order[0] == -1)
        return false;
    if ((int)order.size() != n)
        quit(malformed,
             who + ": expected " + to_string(n) + " vertices, found " + to_string(order.size()));
    vector<int> position(n + 1, -1);
    for (int i = 0; i < n; i++) {
        if (order[i] == -1 || position[order[i]] >= 0)
            quit(wrong, who + ": not a permutation");
        position[order[i]] = i;
    }
    for (auto [u, v] : edges)
        if (position[u] > position[v])
            quit(wrong, who + ": edge " + to_string(u) + " " + to_string(v) + " leads backwards");
    return true;
}

int main(int argc, char **argv) {
    if (argc != 4)
        quit(FAILURE, "usage: checker input output answer");
    ifstream input(argv[1]);
    int m;
    if (!(input >> n >> m) || n < 1 || m < 0)
        quit(FAILURE, "input: bad first line");
    edges.resize(m);
    for (auto &[u, v] : edges)
        if (!(input >> u >> v) || u < 1 || u > n || v < 1 || v > n)
            quit(FAILURE, "input: bad edge");
    bool expected = has_order(argv[3], "answer", FAILURE, FAILURE);
    bool found = has_order(argv[2], "output", WRONG_ANSWER, PRESENTATION_ERROR);
    if (expected && !found)
        quit(WRONG_ANSWER, "the output is -1, but an order exists");
    if (found && !expected)
        quit(FAILURE, "the answer is -1, but the output is a valid order");
    quit(ACCEPTED, "ok");
}
