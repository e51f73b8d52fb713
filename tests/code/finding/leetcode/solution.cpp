class Solution {
public:
    bool ok(vector<vector<int>>& board) {
        set<int> seen;
        int inversions = 0;
        for (auto& row : board) for (int tile : row) if (tile) inversions += distance(seen.upper_bound(tile), seen.end()), seen.insert(tile);
        return inversions % 2 == 0;
    }
};
