package lib

func Set(to *int) bool { *to = 1; return true }
