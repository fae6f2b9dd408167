;; Starts a bot as the judge does: clojure run.clj COPY FILE [--check]
;; A check only reads the forms, since loading them could start the game.
(let [[source file checking] *command-line-args*]
  (try
    (if checking
      (with-open [reader (clojure.lang.LineNumberingPushbackReader. (clojure.java.io/reader source))]
        (binding [*read-eval* false
                  *reader-resolver* (reify clojure.lang.LispReader$Resolver
                                      (currentNS [_] 'Player)
                                      (resolveClass [_ name] name)
                                      (resolveAlias [_ name] name)
                                      (resolveVar [_ name] name))]
          (while (not= ::end (read {:eof ::end} reader)))))
      ;; A file to load is looked for beside the bot.
      (with-redefs [load-file #(Compiler/loadFile (str (.resolveSibling (.toPath (java.io.File. file)) (str %))))]
        (System/setProperty "java.io.tmpdir" ".")
        (Compiler/load (clojure.java.io/reader source) file (.getName (java.io.File. file)))
        ((resolve 'Player/-main) nil)))
    ;; Clojure's own report would go to a file.
    (catch Throwable error
      (binding [*out* *err*]
        (print (clojure.main/err->msg error))
        (flush))
      (System/exit 1))))
