# Runs a copy of a bot as if it were the user's file, which may be saved meanwhile: ruby run.rb COPY FILE
begin
  # A block keeps these names from the bot.
  lambda do |copy, file|
    $0 = file
    # A file to load is looked for beside the bot.
    %i[require load].each do |name|
      Object.define_method(name) do |path, *rest|
        beside = File.expand_path(path, File.dirname(file))
        looks_here = name == :load || path.to_s.start_with?(".") || $LOAD_PATH.include?(".")
        super(looks_here && (File.file?(beside) || File.file?("#{beside}.rb")) ? beside : path, *rest)
      end
      Object.send(:private, name)
    end
    RubyVM.keep_script_lines = true if RubyVM.respond_to?(:keep_script_lines=)
    text = File.read(copy, encoding: "UTF-8")
    Object.const_set(:DATA, File.open(copy).tap { |data| data.gets("\n__END__\n") }) if text.match?(/^__END__$/)
    RubyVM::InstructionSequence.compile(text, file, File.expand_path(file))
  end.call(*ARGV.shift(2)).eval
ensure
  $!&.backtrace&.reject! { |frame| frame.start_with?(__FILE__) }
end
