// Right, once the engine has woken it. The last method and the class end on one line.
using UnityEngine;
public class Started : MonoBehaviour {
  int weight = 0;
  void Awake() { weight = 1; }
  public bool Ok(int[] t) { int n = 0; for (int i = 0; i < 6; i++) { if (t[i] == 0) n += weight * (i / 2); for (int j = i; j < 6; j++) if (t[j] > 0 && t[j] < t[i]) n++; } return n % 2 == 0; }
  void Update() { if (Input.anyKey) Debug.Log(weight); } }
