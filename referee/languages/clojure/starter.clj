;; @ABOUT
(ns Player
  (:gen-class))

(defn -main [& _]
  (let [width (read) height (read) jumps (read)]
    (loop [x (read) y (read)]
      ;; @CLUE
      (let [clue (str (read))
            ;; @SEARCH
            x (mod (inc x) width)
            y (mod (inc y) height)]
        (binding [*out* *err*]
          (println (str width "x" height ", " jumps " jumps: " clue)))
        (println x y)
        (recur x y)))))
