Module Player
    Function Numbers() As Integer()
        Return Array.ConvertAll(Console.ReadLine().Split(" "c), AddressOf Integer.Parse)
    End Function

    Sub Main()
        Dim size = Numbers()
        Numbers()
        Dim start = Numbers()
        Dim x = start(0), y = start(1), left = 0, right = size(0) - 1, top = 0, bottom = size(1) - 1
        Do
            Dim clue = Console.ReadLine()
            If clue.Contains("U") Then bottom = y - 1
            If clue.Contains("D") Then top = y + 1
            If clue.Contains("L") Then right = x - 1
            If clue.Contains("R") Then left = x + 1
            x = (left + right) \ 2
            y = (top + bottom) \ 2
            Console.WriteLine($"{x} {y}")
        Loop
    End Sub
End Module
