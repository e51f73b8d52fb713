package slidecheck;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;

/** For a call whose function takes its board as another type than int[] or int[][]. */
public final class Tiles {
    private Tiles() {}

    /** As an array of other whole numbers: {@code as(byte[].class, flat)}. */
    public static <T> T as(Class<T> type, Object board) {
        return type.cast(converted(type, board));
    }

    /** As an ArrayList of Integer, or of such lists. */
    @SuppressWarnings("unchecked")
    public static <T> ArrayList<T> list(Object board) {
        ArrayList<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(board); index++) {
            Object item = Array.get(board, index);
            items.add(item instanceof Integer ? item : list(item));
        }
        return (ArrayList<T>) items;
    }

    /** As one digit after another. */
    public static String text(Object board) {
        return list(board).toString().replaceAll("\\D", "");
    }

    /** One field of each tile, in lists that are nested as the tiles are. */
    public static Object field(Object tiles, String name) throws ReflectiveOperationException {
        if (tiles instanceof Object[] || tiles instanceof Collection) {
            ArrayList<Object> fields = new ArrayList<>();
            for (Object tile : tiles instanceof Object[] ? Arrays.asList((Object[]) tiles) : (Collection<?>) tiles) {
                fields.add(tile == null ? null : field(tile, name));
            }
            return fields;
        }
        Field field = tiles.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(tiles);
    }

    private static Object converted(Class<?> type, Object value) {
        if (type.isArray()) {
            Object items = Array.newInstance(type.getComponentType(), Array.getLength(value));
            for (int index = 0; index < Array.getLength(value); index++) {
                Array.set(items, index, converted(type.getComponentType(), Array.get(value, index)));
            }
            return items;
        }
        Integer tile = (Integer) value;
        if (type == byte.class || type == Byte.class) {
            return tile.byteValue();
        }
        if (type == short.class || type == Short.class) {
            return tile.shortValue();
        }
        return type == Long.class ? (Object) tile.longValue() : tile;
    }
}
