<?php
// Runs a copy of a bot as if it were the user's file, which may be saved meanwhile: php run.php COPY FILE

/** Stands in for the disk for one `require`, and serves the copy. */
final class CopyOfTheBot
{
    /** @var string */
    public static $unread;
    /** @var resource|null */
    public $context;

    public function stream_open(): bool
    {
        return stream_wrapper_restore("file");
    }

    public function stream_read(int $count): string
    {
        $part = (string) substr(self::$unread, 0, $count);
        self::$unread = (string) substr(self::$unread, $count);
        return $part;
    }

    public function stream_eof(): bool
    {
        return self::$unread === "";
    }

    public function stream_stat(): array
    {
        return [];
    }

    public function stream_set_option(): bool
    {
        return false;
    }
}

CopyOfTheBot::$unread = file_get_contents($argv[1]);
$_SERVER["argv"] = $argv = [$argv[2]];
$_SERVER["argc"] = $argc = 1;
$_SERVER["SCRIPT_FILENAME"] = $_SERVER["SCRIPT_NAME"] = $_SERVER["PHP_SELF"] = $argv[0];
stream_wrapper_unregister("file");
stream_wrapper_register("file", CopyOfTheBot::class);
require $argv[0];
