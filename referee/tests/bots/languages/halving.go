package main

import "fmt"

func main() {
	var width, height, jumps, x, y int
	fmt.Scan(&width, &height, &jumps, &x, &y)
	left, right, top, bottom := 0, width-1, 0, height-1
	for {
		var clue string
		if _, err := fmt.Scan(&clue); err != nil {
			return
		}
		for _, letter := range clue {
			switch letter {
			case 'U':
				bottom = y - 1
			case 'D':
				top = y + 1
			case 'L':
				right = x - 1
			case 'R':
				left = x + 1
			}
		}
		x, y = (left+right)/2, (top+bottom)/2
		fmt.Println(x, y)
	}
}
