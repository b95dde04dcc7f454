#include "app/storage/Salvage.h"

#include "app/storage/Migrations.h"
#include "app/storage/PeopleTable.h"
#include "app/storage/RoundTable.h"
#include "app/storage/SqliteFile.h"
#include "app/storage/StudyTable.h"
#include "app/storage/Unpacking.h"

#include <QDir>

namespace noughts {
namespace {

/// The damage may have cut a page off from its table, so a row's table is told by the types of its
/// values. No two tables have the same.
struct TableShape {
    struct Column {
        QString name;
        QMetaType type;
        bool allowsNull = false;
        /// A row from before the column was added has no value for it.
        bool hasDefault = false;
        bool isRowid = false;
        bool isGenerated = false;
    };

    QString name;
    QList<Column> columns{};

    bool fits(const QVariantList& values) const
    {
        for (qsizetype index = 0; index < columns.size(); ++index) {
            const Column& column = columns[index];
            const QVariant value = values.value(index);
            const bool mayLack = column.allowsNull || (column.hasDefault && index >= values.size());
            if (value.isValid() ? value.metaType() != column.type : !mayLack)
                return false;
        }
        return values.size() <= columns.size();
    }

    QVariantMap rowOf(qint64 rowid, const QVariantList& values) const
    {
        QVariantMap row{{"rowid", rowid}};
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (!columns[index].isGenerated && !columns[index].isRowid)
                row[columns[index].name] = values[index];
        }
        return row;
    }
};

TableShape::Column columnOf(const QSqlQuery& row)
{
    static const QHash<QString, QMetaType> types{{"INTEGER", QMetaType::fromType<qint64>()},
                                                 {"TEXT", QMetaType::fromType<QString>()},
                                                 {"BLOB", QMetaType::fromType<QByteArray>()}};
    return {.name = row.value("name").toString(),
            .type = types.value(row.value("type").toString()),
            .allowsNull = !row.value("notnull").toBool(),
            .hasDefault = !row.isNull("dflt_value"),
            // The columns of a longer primary key are all declared NOT NULL.
            .isRowid = row.value("pk").toBool() && row.value("type") == "INTEGER" &&
                       !row.value("notnull").toBool(),
            .isGenerated = row.value("hidden").toBool()};
}

/// The narrowest first, since a row fits a wider table whose other columns may be left out.
QList<TableShape> shapesOf(const Database& store)
{
    QList<TableShape> shapes;
    store.run("SELECT name FROM sqlite_master WHERE type = 'table'", {},
              [&](const QSqlQuery& row) { shapes.append({row.value(0).toString()}); });
    for (TableShape& shape : shapes)
        store.run("SELECT * FROM pragma_table_xinfo(?)", {shape.name},
                  [&](const QSqlQuery& row) { shape.columns << columnOf(row); });
    std::ranges::sort(shapes, {}, [](const TableShape& shape) { return shape.columns.size(); });
    return shapes;
}

/// Null where the values fit none.
const TableShape* shapeFitting(const QList<TableShape>& shapes, const QVariantList& values)
{
    const auto found =
        std::ranges::find_if(shapes, [&](const TableShape& each) { return each.fits(values); });
    return found == shapes.end() || values.isEmpty() ? nullptr : &*found;
}

/// Copies the rows that fit a table of the store, but for those that fit one of `copied`.
void copyRows(SqliteFile& damaged, const Database& store, const QList<TableShape>& copied = {})
{
    const QList<TableShape> shapes = shapesOf(store);
    damaged.forEachRow([&](qint64 rowid, const QVariantList& values) {
        if (const TableShape* shape = shapeFitting(shapes, values);
            shape && !shapeFitting(copied, values))
            store.insert(shape->name, shape->rowOf(rowid, values), "INSERT OR IGNORE");
    });
}

int rowsIn(const Database& store, const QString& from)
{
    return store.value("SELECT count(*) FROM " + from).toInt();
}

/// SQLite counts by an index, which may have outlived the rows.
int rowsKnownTo(const QString& damagedPath, const QString& table)
{
    try {
        return rowsIn(Database(damagedPath, Database::Access::Frozen), table);
    } catch (const StoreError&) {
        return 0;
    }
}

} // namespace

Salvaged salvage(const QString& damagedPath, const Database& store)
{
    SqliteFile damaged(damagedPath);
    if (!damaged.isOpen())
        throw StoreError(StoreError::Kind::Unavailable, QDir::toNativeSeparators(damagedPath));
    store.run("PRAGMA secure_delete = ON");
    store.write([&] {
        // The file's version may be lost. Up to store 6 columns were only ever added, so its tables
        // take the rows of every earlier store, which are then migrated.
        migrateTables(store, 0, unpacking::version);
        const QList<TableShape> oldShapes = shapesOf(store);
        copyRows(damaged, store);
        // With no people, it may be a store from before they had a table.
        if (rowsIn(store, "people") == 0) {
            unpacking::copyPeople(store);
            unpacking::copyState(store);
        }
        unpacking::clearState(store);
        migrateTables(store, unpacking::version);
        copyRows(damaged, store, oldShapes);
        peopleTable::addFromRounds(store);
    });

    Salvaged found;
    found.rounds = {rowsIn(store, QString("rounds WHERE ") + roundTable::isListed),
                    std::max(0, rowsKnownTo(damagedPath, "rounds") - rowsIn(store, "rounds"))};
    found.studies.kept = studyTable::countWhole(store);
    found.studies.lost = std::max(rowsKnownTo(damagedPath, "studies"), rowsIn(store, "studies")) -
                         found.studies.kept;
    found.people = rowsIn(store, "people WHERE id GLOB 'human*' AND name <> ''");
    return found;
}

} // namespace noughts
