using System;

class Player
{
    static void Main(string[] args)
    {
        string[] inputs = Console.ReadLine().Split(' ');
        int W = int.Parse(inputs[0]);
        int H = int.Parse(inputs[1]);
        int N = int.Parse(Console.ReadLine());
        inputs = Console.ReadLine().Split(' ');
        int posX = int.Parse(inputs[0]);
        int posY = int.Parse(inputs[1]);

        string dir;
        while ((dir = Console.ReadLine()) != null)
        {
            // go half way to the wall
            foreach (char c in dir)
            {
                switch (c)
                {
                    case 'U': posY = posY / 2; break;
                    case 'D': posY = (posY + H) / 2; break;
                    case 'L': posX = posX / 2; break;
                    case 'R': posX = (posX + W) / 2; break;
                }
            }
            Console.WriteLine(posX + " " + posY);
        }
    }
}
