// @ABOUT
program Answer;
var
  width, height, jumps, x, y: Int32;
  clue: String;
begin
  ReadLn(width, height);
  ReadLn(jumps);
  ReadLn(x, y);

  while not Eof do
  begin
    // @CLUE
    ReadLn(clue);
    WriteLn(StdErr, width, 'x', height, ', ', jumps, ' jumps: ', clue);
    Flush(StdErr);

    // @SEARCH
    x := (x + 1) mod width;
    y := (y + 1) mod height;
    WriteLn(x, ' ', y);
    Flush(Output);
  end;
end.
