using System;
using System.Linq;

class Player
{
    static int[] ReadInts()
    {
        return Console.ReadLine().Split().Select(int.Parse).ToArray();
    }

    static int Between(int a, int b)
    {
        return (int)Math.Round((a + b) / 2.0);
    }

    static void Main()
    {
        var building = ReadInts();
        ReadInts();
        var me = ReadInts();
        int lastCol = building[0] - 1, lastRow = building[1] - 1;

        for (;;)
        {
            foreach (char c in Console.ReadLine())
            {
                switch (c)
                {
                    case 'U': me[1] = Between(0, me[1] - 1); break;
                    case 'D': me[1] = Between(me[1] + 1, lastRow); break;
                    case 'L': me[0] = Between(0, me[0] - 1); break;
                    case 'R': me[0] = Between(me[0] + 1, lastCol); break;
                }
            }
            Console.WriteLine(me[0] + " " + me[1]);
        }
    }
}
