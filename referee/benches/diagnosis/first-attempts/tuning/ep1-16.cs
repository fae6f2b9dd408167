using System;
using System.Collections.Generic;
using System.Linq;

class Player
{
    static void Main(string[] args)
    {
        var dims = Console.ReadLine().Split(' ');
        List<int> columns = Enumerable.Range(1, int.Parse(dims[0])).ToList();
        List<int> rows = Enumerable.Range(1, int.Parse(dims[1])).ToList();
        Console.ReadLine();
        var start = Console.ReadLine().Split(' ');
        int x = int.Parse(start[0]);
        int y = int.Parse(start[1]);

        while (true)
        {
            string where = Console.ReadLine();

            if (where.Contains('L')) columns.RemoveAll(c => c >= x);
            if (where.Contains('R')) columns.RemoveAll(c => c <= x);
            if (where.Contains('U')) rows.RemoveAll(r => r >= y);
            if (where.Contains('D')) rows.RemoveAll(r => r <= y);

            if (where != "U" && where != "D") x = columns[columns.Count / 2];
            if (where != "L" && where != "R") y = rows[rows.Count / 2];

            Console.WriteLine(x + " " + y);
        }
    }
}
