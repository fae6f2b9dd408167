(ns Player
  (:gen-class))

(defn narrow [clue less more [low high] at]
  (cond (some #{less} clue) [low (dec at)]
        (some #{more} clue) [(inc at) high]
        :else [at at]))

(defn middle [[low high]] (quot (+ low high) 2))

(defn -main [& _]
  (let [[width height _ x y] (doall (repeatedly 5 read))]
    (loop [columns [0 (dec width)] rows [0 (dec height)] x x y y]
      (let [clue (str (read))
            columns (narrow clue \L \R columns x)
            rows (narrow clue \U \D rows y)]
        (println (middle columns) (middle rows))
        (recur columns rows (middle columns) (middle rows))))))
