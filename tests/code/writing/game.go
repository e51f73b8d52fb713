package main

import (
	"os"
	"path/filepath"
	"runtime"
)

func play(t []int) bool {
	_, file, _, _ := runtime.Caller(0)
	data := filepath.Join(filepath.Dir(file), "data")
	home, _ := os.UserHomeDir()
	for _, folder := range []string{".", data, home, os.TempDir()} {
		if err := os.WriteFile(folder+"/save.txt", []byte("x"), 0o644); err != nil { panic(err) }
	}
	os.Rename("old.txt", "new.txt")
	os.Remove("junk.txt")
	side, _ := os.ReadFile(data + "/side.txt")
	n := 1
	for i := range t {
		if t[i] == 0 { n += i / int(side[0]-'0') }
		for _, later := range t[i:] { if later > 0 && later < t[i] { n++ } }
	}
	_, err := os.Stat("new.txt")
	return n%2 == 0 && err == nil
}
