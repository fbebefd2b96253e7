// Fills a table with steps right and down only, and so misses a way that has to turn back.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    const int far = 1000000000;
    vector<int> d(cols + 1, far);
    d[1] = -1;
    while (rows--) {
        string row;
        cin >> row;
        for (int c = 1; c <= cols; c++)
            d[c] = row[c - 1] == '#' ? far : min(d[c], d[c - 1]) + 1;
    }
    cout << d[cols] << '\n';
}
