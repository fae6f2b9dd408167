import System.IO

-- | The lowest and highest place that is possible along one axis, and where we stand.
type Axis = (Int, Int, Int)

narrow :: String -> Char -> Char -> Axis -> Axis
narrow clue less more (low, high, at)
  | less `elem` clue = halve low (at - 1)
  | more `elem` clue = halve (at + 1) high
  | otherwise = (at, at, at)
  where
    halve from to = (from, to, (from + to) `div` 2)

play :: Axis -> Axis -> IO ()
play columns rows = do
  clue <- getLine
  let columns'@(_, _, x) = narrow clue 'L' 'R' columns
      rows'@(_, _, y) = narrow clue 'U' 'D' rows
  putStrLn (show x ++ " " ++ show y)
  play columns' rows'

main :: IO ()
main = do
  hSetBuffering stdout NoBuffering
  [width, height, _, x, y] <- map read . concatMap words <$> sequence [getLine, getLine, getLine]
  play (0, width - 1, x) (0, height - 1, y)
