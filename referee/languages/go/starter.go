// @ABOUT
package main

import (
	"fmt"
	"os"
)

func main() {
	var width, height, jumps, x, y int
	fmt.Scan(&width, &height, &jumps, &x, &y)

	for {
		// @CLUE
		var clue string
		fmt.Scan(&clue)
		fmt.Fprintf(os.Stderr, "%dx%d, %d jumps: %s\n", width, height, jumps, clue)

		// @SEARCH
		x = (x + 1) % width
		y = (y + 1) % height
		fmt.Println(x, y)
	}
}
