-- @ABOUT
import System.IO

readNumbers :: IO [Int]
readNumbers = map read . words <$> getLine

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- the judge needs each answer at once
  [width, height] <- readNumbers
  [jumps] <- readNumbers
  [startX, startY] <- readNumbers
  let play x y = do
        -- @CLUE
        clue <- getLine
        hPutStrLn stderr (show width ++ "x" ++ show height ++ ", " ++ show jumps ++ " jumps: " ++ clue)

        -- @SEARCH
        let nextX = (x + 1) `mod` width
            nextY = (y + 1) `mod` height
        putStrLn (show nextX ++ " " ++ show nextY)
        play nextX nextY
  play startX startY
