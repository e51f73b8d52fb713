package rules

import "example.com/rules/lib"

var weight = 0
var _ = lib.Set(&weight)

func ok(t []int, cols int) bool {
	n := 0
	for i := range t {
		if t[i] == 0 { n += weight * ((5 - i) / cols) }
		for _, later := range t[i:] { if later > 0 && later < t[i] { n++ } }
	}
	return n%2 == 0
}
