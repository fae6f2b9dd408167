' @ABOUT
Module Player
    Function ReadNumbers() As Integer()
        Return Array.ConvertAll(Console.ReadLine().Split(" "c), AddressOf Integer.Parse)
    End Function

    Sub Main()
        Dim size As Integer() = ReadNumbers()
        Dim jumps As Integer = ReadNumbers()(0)
        Dim start As Integer() = ReadNumbers()
        Dim width = size(0), height = size(1), x = start(0), y = start(1)

        Do
            ' @CLUE
            Dim clue As String = Console.ReadLine()
            Console.Error.WriteLine("{0}x{1}, {2} jumps: {3}", width, height, jumps, clue)

            ' @SEARCH
            x = (x + 1) Mod width
            y = (y + 1) Mod height
            Console.WriteLine($"{x} {y}")
        Loop
    End Sub
End Module
