using UnityEngine;

public class Mixer : MonoBehaviour {
    public Transform[] tiles;

    void Shuffle() {
        foreach (var tile in tiles) tile.SetSiblingIndex(Random.Range(0, tiles.Length));
    }
}
