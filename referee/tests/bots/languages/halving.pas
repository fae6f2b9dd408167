program Answer;
var
  x, y, left, right, top, bottom: Int32;
  clue: String;
begin
  ReadLn(right, bottom);
  ReadLn;
  ReadLn(x, y);
  left := 0;
  top := 0;
  Dec(right);
  Dec(bottom);
  while not Eof do
  begin
    ReadLn(clue);
    if Pos('U', clue) > 0 then bottom := y - 1;
    if Pos('D', clue) > 0 then top := y + 1;
    if Pos('L', clue) > 0 then right := x - 1;
    if Pos('R', clue) > 0 then left := x + 1;
    x := (left + right) div 2;
    y := (top + bottom) div 2;
    WriteLn(x, ' ', y);
    Flush(Output);
  end;
end.
