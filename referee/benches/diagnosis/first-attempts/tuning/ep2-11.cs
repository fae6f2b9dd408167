using System;

class Player
{
    static int[] low = new int[2], high = new int[2], at = new int[2];

    static void Main(string[] args)
    {
        var t = Console.ReadLine().Split(' ');
        high[0] = int.Parse(t[0]) - 1;
        high[1] = int.Parse(t[1]) - 1;
        Console.ReadLine();
        t = Console.ReadLine().Split(' ');
        at[0] = int.Parse(t[0]);
        at[1] = int.Parse(t[1]);

        int k = 0, from = at[0];
        while (true)
        {
            string answer = Console.ReadLine().ToUpper();

            if (answer == "SAME")
            {
                low[k] = high[k] = (from + at[k]) / 2;
            }
            else if (answer == "WARMER")
            {
                // good way, forget everything behind me
                if (at[k] > from) low[k] = from + 1; else high[k] = from - 1;
            }
            else if (answer == "COLDER")
            {
                // too far
                if (at[k] > from) high[k] = at[k] - 1; else low[k] = at[k] + 1;
            }

            if (k == 0 && low[0] >= high[0] && at[0] == low[0]) k = 1;

            from = at[k];
            at[k] = (low[k] + high[k]) / 2;
            if (at[k] == from && at[k] < high[k]) at[k]++;
            Console.WriteLine(at[0] + " " + at[1]);
        }
    }
}
