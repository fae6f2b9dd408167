// A class for one axis, with its methods defined outside it, and a solver on the heap.
// twins: low_/high_ last_/now_ columns/rows
#include <algorithm>
#include <iostream>
#include <memory>
#include <string>

enum class Hint { Unknown, Warmer, Colder, Same };

class Axis {
public:
    Axis(int size, int start) : size_(size), high_(size - 1), last_(start), now_(start) {}
    void learn(Hint hint);
    void probe();
    void rest() { last_ = now_; }
    void land() { now_ = low_; }
    bool moved() const { return last_ != now_; }
    bool solved() const { return low_ >= high_; }
    int position() const { return now_; }

private:
    const int size_;
    int low_ = 0;
    int high_;
    int last_;
    int now_;
};

void Axis::learn(Hint hint) {
    const int sum = last_ + now_;
    if (hint == Hint::Same) {
        low_ = high_ = sum / 2;
    } else if ((hint == Hint::Warmer) == (now_ > last_)) {
        low_ = std::max(low_, sum / 2 + 1);
    } else {
        high_ = std::min(high_, (sum - 1) / 2);
    }
}

void Axis::probe() {
    int target = low_ + high_ - now_;
    if (target < 0) {
        target = low_;
    } else if (target >= size_) {
        target = high_;
    } else if ((now_ == 0 || now_ == size_ - 1) && low_ <= now_ && now_ <= high_) {
        target = (low_ + high_) / 2;
    }
    if (target == now_) {
        target = now_ < high_ ? now_ + 1 : now_ - 1;
    }
    now_ = target;
}

struct Solver {
    Axis columns;
    Axis rows;

    std::pair<int, int> next(Hint hint) {
        if (columns.moved() != rows.moved()) {
            Axis& axis = columns.moved() ? columns : rows;
            axis.learn(hint);
        }
        columns.rest();
        rows.rest();
        if (!columns.solved()) {
            columns.probe();
        } else if (!rows.solved()) {
            rows.probe();
        } else {
            columns.land();
            rows.land();
        }
        return {columns.position(), rows.position()};
    }
};

static Hint parse(const std::string& word) {
    if (word == "WARMER") return Hint::Warmer;
    if (word == "COLDER") return Hint::Colder;
    return word == "SAME" ? Hint::Same : Hint::Unknown;
}

int main() {
    int width, height, jumps, x, y;
    std::cin >> width >> height >> jumps >> x >> y;
    auto solver = std::make_unique<Solver>(Solver{Axis(width, x), Axis(height, y)});
    std::string word;
    while (std::cin >> word) {
        const auto [column, row] = solver->next(parse(word));
        std::cout << column << " " << row << std::endl;
    }
}
