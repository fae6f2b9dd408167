# Forks for each game, and only the child goes on to the script: ruby -r warm.rb run.rb COPY FILE
# languages/README.md has the protocol. Once the referee has gone, a write fails and ends us.
GC.start # or each child would soon collect the same garbage, and copy every page
while (child = fork)
  STDOUT.syswrite("\0warm ended #{Process.wait2(child).last.to_i}\n")
end

# The referee signals the group, so it learns the pid only once that exists.
Process.setpgid(0, 0)
STDOUT.syswrite("\0warm ready #{Process.pid}\n")
nil until STDIN.sysread(1) == "\x02"
