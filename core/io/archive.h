#pragma once

#include "core/base/matrix.h"

#include <QBuffer>
#include <QDataStream>

namespace voxicon {

/// Writes values as bytes, or reads them back with the same calls. Only for a Store, which checks that the bytes are
/// whole and that this very engine wrote them.
class Archive {
public:
    Archive() : stream_(&bytes_, QIODevice::WriteOnly) {}
    explicit Archive(const QByteArray& bytes) : stream_(bytes), reads_(true) {}

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

    void operator()(auto&... values) { (transfer(values), ...); }

    void each(auto& list, const auto& transferOne) {
        int size = count(list);
        transfer(size);
        list.resize(size);
        std::ranges::for_each(list, transferOne);
    }

private:
    template <class T> void raw(std::span<T> values) {
        static_assert(std::is_trivially_copyable_v<T>);
        auto* first = reinterpret_cast<char*>(values.data());
        const auto size = static_cast<qint64>(values.size_bytes());
        reads_ ? stream_.readRawData(first, size) : stream_.writeRawData(first, size);
    }

    void transfer(auto& value) { raw(std::span(&value, 1)); }
    void transfer(QString& text) { reads_ ? stream_ >> text : stream_ << text; }
    void transfer(QStringList& texts) { reads_ ? stream_ >> texts : stream_ << texts; }

    template <class T> void transfer(std::vector<T>& values) {
        std::size_t size = values.size();
        transfer(size);
        values.resize(size);
        raw(std::span(values));
    }

    template <class T> void transfer(Array2D<T>& array) {
        std::array shape{array.rows(), array.columns()};
        transfer(shape);
        if (reads_)
            array = Array2D<T>(shape[0], shape[1]);
        raw(array.values());
    }

    QByteArray bytes_;
    QDataStream stream_;
    bool reads_ = false;
};

} // namespace voxicon
