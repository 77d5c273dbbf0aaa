#include "core/io/text_grid.h"

#include "core/io/number.h"

#include <QRegularExpression>

namespace voxicon {
namespace {

/// Praat reads only what stands in quotes or is a number on its own; the rest is there for people.
class Values {
public:
    explicit Values(const QByteArray& text) : text_(text) {}

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool atEnd() { return !skipToValue(); }

    double number() {
        if (!skipToValue() || text_[at_] == '"')
            refuse();
        return parseNumber(takeBare()).value_or(notAvailable);
    }

    int howMany() {
        const double value = number();
        if (!(value >= 0 && value <= static_cast<double>(text_.size())))
            refuse();
        return static_cast<int>(value);
    }

    QString string() {
        if (!skipToValue() || text_[at_] != '"')
            refuse();
        QByteArray own;
        for (++at_; at_ < text_.size(); ++at_) {
            if (text_[at_] == '"') {
                ++at_;
                if (at_ == text_.size() || text_[at_] != '"')
                    return QString::fromUtf8(own);
            }
            line_ += text_[at_] == '\n' ? 1 : 0;
            own += text_[at_];
        }
        refuse();
    }

    [[noreturn]] void refuse() const {
        throw Error(fill(Tr::tr("line %1: the TextGrid breaks off or is damaged here. Save it again in Praat"), line_));
    }

private:
    std::string_view takeBare() {
        const qsizetype start = at_;
        while (at_ < text_.size() && !QByteArrayView(" \t\n=\"").contains(text_[at_]))
            ++at_;
        return {text_.constData() + start, static_cast<std::size_t>(at_ - start)};
    }

    bool skipToValue() {
        while (at_ < text_.size() && text_[at_] != '"') {
            const qsizetype start = at_;
            if (text_[at_] == '!') {
                at_ = text_.indexOf('\n', at_);
                at_ = at_ < 0 ? text_.size() : at_;
            } else if (const std::string_view bare = takeBare(); bare.empty()) {
                line_ += text_[at_++] == '\n' ? 1 : 0;
            } else if (QByteArrayView("+-.0123456789").contains(bare[0])) {
                at_ = start;
                break;
            }
        }
        return at_ < text_.size();
    }

    const QByteArray& text_;
    qsizetype at_ = 0;
    int line_ = 1;
};

struct Tier {
    bool hasIntervals = true;
    QString name{};
    std::vector<Transcript::Word> entries{};

    void readEntry(Values& values) {
        Transcript::Word entry{.text = {}, .onset = values.number(), .row = values.line()};
        entry.offset = hasIntervals ? values.number() : entry.onset;
        if (!std::isfinite(entry.onset + entry.offset))
            values.refuse();
        entry.text = values.string();
        entries.push_back(entry);
    }
};

std::vector<Tier> readTiers(const QByteArray& text) {
    Values values(text);
    const bool isChronological = text.left(100).contains("chronological TextGrid");
    if (!isChronological && !(text.left(100).contains("ooTextFile") && text.left(200).contains("TextGrid")))
        throw Error(Tr::tr("this is not a TextGrid that was saved as text. In Praat, choose Save as text file"));
    const auto skipRange = [&] { std::ignore = std::array{values.number(), values.number()}; };
    std::ignore = values.string();
    if (!isChronological)
        std::ignore = values.string();
    skipRange();
    std::vector<Tier> tiers;
    for (int left = values.atEnd() ? 0 : values.howMany(); left > 0; --left) {
        Tier& tier = tiers.emplace_back(values.string() == "IntervalTier");
        tier.name = values.string();
        skipRange();
        for (int entries = isChronological ? 0 : values.howMany(); entries > 0; --entries)
            tier.readEntry(values);
    }
    while (isChronological && !values.atEnd()) {
        const int number = values.howMany();
        if (number < 1 || number > count(tiers))
            values.refuse();
        tiers[number - 1].readEntry(values);
    }
    if (!values.atEnd())
        values.refuse();
    return tiers;
}

} // namespace

std::vector<Transcript::Word> readTextGrid(const QByteArray& text, const QString& tier) {
    // The Montreal aligner has "NAME - words" for each speaker, and MAUS has ORT-MAU.
    static const QRegularExpression usual("(^| - )words?$|^ORT(-MAU)?$", QRegularExpression::CaseInsensitiveOption);
    std::vector<Tier> tiers = readTiers(text);
    QStringList names;
    for (const Tier& one : tiers)
        names << one.name;
    if (!tier.isEmpty() || tiers.size() > 1)
        std::erase_if(tiers, [&](const Tier& one) {
            return tier.isEmpty() ? !one.name.contains(usual) : one.name.compare(tier, Qt::CaseInsensitive) != 0;
        });
    if (tiers.empty() || (tiers.size() > 1 && !tiers[0].name.contains(" - ")))
        throw Error(fill(Tr::tr("it has the tiers %1. Name that of the words as \"column\" under \"prepare\""),
                         quotedList(names)));
    std::vector<Transcript::Word> words;
    for (const Tier& one : tiers)
        words.append_range(one.entries);
    std::ranges::stable_sort(words, {}, &Transcript::Word::onset);
    return words;
}

} // namespace voxicon
