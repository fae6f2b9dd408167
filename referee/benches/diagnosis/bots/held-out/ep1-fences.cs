// Moves four fences that stand just outside the suspect windows, with a switch over all eight clues.
// twins: left/right top/bottom left/top right/bottom
using System;

class Player
{
    static void Main(string[] args)
    {
        int[] building = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
        Console.ReadLine();
        int[] start = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);

        int batmanX = start[0];
        int batmanY = start[1];
        int fenceLeft = -1;
        int fenceTop = -1;
        int fenceRight = building[0];
        int fenceBottom = building[1];

        while (true)
        {
            switch (Console.ReadLine())
            {
                case "U":
                    fenceLeft = batmanX - 1;
                    fenceRight = batmanX + 1;
                    fenceBottom = batmanY;
                    break;
                case "UR":
                    fenceBottom = batmanY;
                    fenceLeft = batmanX;
                    break;
                case "R":
                    fenceTop = batmanY - 1;
                    fenceBottom = batmanY + 1;
                    fenceLeft = batmanX;
                    break;
                case "DR":
                    fenceTop = batmanY;
                    fenceLeft = batmanX;
                    break;
                case "D":
                    fenceLeft = batmanX - 1;
                    fenceRight = batmanX + 1;
                    fenceTop = batmanY;
                    break;
                case "DL":
                    fenceTop = batmanY;
                    fenceRight = batmanX;
                    break;
                case "L":
                    fenceTop = batmanY - 1;
                    fenceBottom = batmanY + 1;
                    fenceRight = batmanX;
                    break;
                case "UL":
                    fenceBottom = batmanY;
                    fenceRight = batmanX;
                    break;
            }

            batmanX = (fenceLeft + fenceRight) / 2;
            batmanY = (fenceTop + fenceBottom) / 2;
            Console.WriteLine("{0} {1}", batmanX, batmanY);
        }
    }
}
