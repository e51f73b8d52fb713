using UnityEngine;

public class Mixer : MonoBehaviour {
    enum Pace { Slow, Fast }

    public Transform[] tiles;

    void Shuffle(Pace pace) {
        foreach (var tile in tiles) tile.SetSiblingIndex(Random.Range(0, tiles.Length));
    }
}
